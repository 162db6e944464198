"""Calls the `solution` of the file that the last argument names, on the JSON of standard input."""

import json
import sys
import types

arguments = json.loads(sys.stdin.read())
# Under another name than __main__, the file's own test code does not run.
module = sys.modules["submission"] = types.ModuleType("submission")
module.__file__ = sys.argv[-1]
with open(module.__file__, "rb") as source:
    code = compile(source.read(), module.__file__, "exec")
try:
    exec(code, vars(module))
    answer = module.solution(*arguments)
except Exception as error:
    import traceback

    # The first frame is this file's, which means nothing to the learner.
    frames = error.__traceback__ and error.__traceback__.tb_next
    if frames is None and isinstance(error, TypeError):
        # The call itself failed. An empty answer says that the input does not suit the parameters.
        print("\x1e\x1e", file=sys.__stdout__)
        sys.exit(0)
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
print("\x1e" + json.dumps(answer, ensure_ascii=False) + "\x1e", end="", file=sys.__stdout__)
