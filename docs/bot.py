"""Plays one game against a built-in bot, always making the longest word.

Usage: python3 bot.py -i KEY -o IdentitiesOnly=yes [-p PORT] HOST
"""

import json
import subprocess
import sys
from typing import Any


def longest_word(game: dict[str, Any]) -> dict[str, Any]:
    used = [game["start_word"], *(move["word"] for move in game["moves"] if "word" in move)]
    command = ["balda", "moves", "--json", "--lang", game["lang"], "--used", ",".join(used)]
    moves = json.loads(subprocess.check_output([*command, "/".join(game["board"])]))
    return {"cmd": "move", "game": game["id"], "ply": len(game["moves"]), **moves[0]}


def main() -> None:
    pipe = subprocess.PIPE
    ssh = subprocess.Popen(["ssh", *sys.argv[1:], "api"], stdin=pipe, stdout=pipe, text=True)
    with ssh:
        seek = {"cmd": "seek", "lang": "en", "bot": "casual"}
        print(json.dumps(seek), file=ssh.stdin, flush=True)
        for event in map(json.loads, ssh.stdout or []):
            if event["event"] == "error":
                print(event["message"], file=sys.stderr)
            elif event["game"]["status"] != "playing":
                print(event["game"]["players"])
                break
            elif event["game"]["to_move"] == event["seat"]:
                print(json.dumps(longest_word(event["game"])), file=ssh.stdin, flush=True)


if __name__ == "__main__":
    main()
