# shellcheck shell=bash
# Sourced by the scripts that test an installation: named checks, and their total.

passed=0
failed=0

# check NAME COMMAND…: the command's output is shown only if it fails.
check() {
    local name=$1 output
    shift
    if output=$("$@" 2>&1 </dev/null); then
        echo "ok      $name"
        passed=$((passed + 1))
    else
        echo "FAILED  $name"
        echo "        ${output//$'\n'/$'\n'        }"
        failed=$((failed + 1))
    fi
}

# exits_saying STATUS TEXT COMMAND…
exits_saying() {
    local expected=$1 text=$2 output status=0
    shift 2
    output=$("$@" 2>&1) || status=$?
    printf '%s\n(status %d; wanted %d and "%s")\n' "$output" "$status" "$expected" "$text"
    [[ $status == "$expected" && $output == *"$text"* ]]
}

# drags COMMAND…: the command starts gallery. A second run has to find the drop, and undo it.
drags() {
    "$@" -c 'demo A B C D E; drag 0; tap-add 2; drop at 3' &&
        exits_saying 0 'undid: move A, C' "$@" -c 'expect order B D E A C; undo; expect order A B C D E'
}

# teaches COMMAND…: the first lesson takes the right answer and no other.
teaches() {
    "$@" learn 1 - <<<'lift B' && exits_saying 1 'not solved' "$@" learn 1 - <<<'ls'
}

report_checks() {
    echo "$1: $passed passed, $failed failed"
    ((failed == 0))
}
