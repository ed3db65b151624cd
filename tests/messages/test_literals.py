import ast
import re

from wordle_app.messages.catalogue import PLACEHOLDER
from wordle_app.messages.extraction import source_files


def test_every_message_is_a_literal_that_is_given_its_arguments():
    wrong = []
    for file in source_files():
        code = file.read_text("utf-8")
        if file.suffix != ".py":
            wrong += re.findall(r"""(?<![\w.$])t\(\s*(?:[^"\s)]|"[^"\n]*"\s*\+).*""", code)
            continue
        for call in ast.walk(ast.parse(code)):
            if getattr(getattr(call, "func", None), "id", "") not in ("Message", "t", "sentence"):
                continue
            if all(isinstance(text, ast.Constant) for text in call.args):
                needed = {name for text in call.args for name in PLACEHOLDER.findall(text.value)}
                given = {keyword.arg for keyword in call.keywords}
                right = None in given or needed | ({"count"} if call.args[1:] else set()) <= given
            else:
                right = ast.unparse(call.args[0]).endswith(".text")  # of a `Message`
            if not right:
                wrong.append(f"{file.name}:{call.lineno}")
    assert wrong == []
