"""Plays one game of Starveling over `starveling agent`, with only the standard library.

    python3 agent.py [SEED [COMMAND...]]

COMMAND is how to run the game, if `starveling` is not on the PATH: `node dist/cli.cjs` in a clone.
"""

import json
import shutil
import subprocess
import sys

MOST_TURNS = 20000


def ask(game, **request):
    print(json.dumps(request), file=game.stdin, flush=True)
    answer = json.loads(game.stdout.readline())
    if not answer["ok"]:
        sys.exit(f"{request}: {answer['message']}")
    return answer


def choose(game, seen):
    """Follows the hint, which is enough to win many games. Put your own ideas before it."""
    # For example, `seen["commands"]` lists all that is allowed now, and `seen["food"]["meals"]` what can be eaten.
    command = ask(game, hint=True)["command"]
    # A hint may name a square or a count, so it is not always among `seen["commands"]`. It is always accepted.
    return command or "wait"


def main(seed="1", *command):
    command = [*(command or [shutil.which("starveling") or "starveling"]), "agent"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        seen = ask(game, reset={"seed": seed, "species": "human"})["observation"]
        while seen["outcome"] == "playing" and seen["turn"] < MOST_TURNS:
            seen = ask(game, act=choose(game, seen))["observation"]
    print(f"Seed {seed}: {seen['outcome']} on turn {seen['turn']}, in {seen['place']}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
