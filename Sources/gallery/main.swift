import GalleryCLI

Program.main()
