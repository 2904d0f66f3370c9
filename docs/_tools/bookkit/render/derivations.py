"""Under an exercise, the place where readers type a derivation of their own."""

import json
import runpy
from dataclasses import replace

from bookkit.derivations import describe
from bookkit.render.context import Context
from bookkit.render.html import Content, Element, Tex, el
from bookkit.source import BookError, Directive, Node, read
from bookkit.source.exercises import exercises
from bookkit.source.nodes import section_folder


def with_derivations(body: Node, page: Context) -> Node:
    """Each exercise in the section's `derivations.py` gets its panel, just before its solution."""
    path = page.book.derivations_file(page.name)
    if not path.is_file():
        return body
    declared = runpy.run_path(str(path))["DERIVATIONS"]
    if unknown := set(declared) - {exercise.id for exercise in exercises(body)}:
        raise BookError(f"{path.relative_to(page.book.root)}: {page.name} has no #{unknown.pop()}")
    children = []
    for node in body.children:
        exercise = node.attrs.get("id", "").removesuffix("-solution")
        if node.kind == "box" and exercise in declared:
            setting = json.dumps(describe(declared[exercise], page.language))
            item = Directive(
                language=page.language,
                page=page.name,
                id="",
                kind="derivation",
                line=node.line,
                target=exercise,
                fields={"setting": setting},
            )
            children.append(Node("directive", item=item))
        children.append(node)
    return replace(body, children=tuple(children))


def derivation(node: Node, page: Context) -> Element:
    exercise, line = node.directive.target, node.directive.line
    setting = json.loads(node.directive.field("setting"))
    source = json.dumps(read(page.book.derivations_file(page.name)), ensure_ascii=False)

    def words(text: str) -> Content:
        return [Tex(part, line) if at % 2 else part for at, part in enumerate(text.split("$"))]

    def term(english: str, korean: str, *content: Content) -> Content:
        return [el("dt", page.say(english, korean)), el("dd", content)]

    goals = (el("li", Tex(rf"\displaystyle {goal}", line)) for goal in setting["goals"])
    symbols = (
        el(
            "li",
            Tex(name["tex"], line),
            " ",
            el("code", name["typed"]),
            " ",
            words(name["meaning"]),
        )
        for name in setting["symbols"]
    )
    limits = setting["limits"]
    return el(
        "details",
        el("summary", page.say("Check my derivation", "내 유도 검사하기")),
        el(
            "dl",
            term("Goal", "목표", el("ul", goals, class_="derivation-goals")),
            term("Assumptions", "가정", words(setting["assumptions"])),
            term("Symbols", "기호", el("ul", symbols)),
        ),
        _entry(exercise, setting["start"], page),
        el("ol", class_="derivation-lines"),
        el("div", class_="derivation-status", role="status"),
        class_="derivation",
        id=f"{exercise}-derivation",
        data_exercise=exercise,
        data_source=page.publish(f"derivations/{section_folder(page.name)}.json", source),
        data_lines=str(limits["lines"]),
        data_characters=str(limits["lines"] * limits["characters"]),
    )


def _entry(exercise: str, start: str, page: Context) -> Content:
    label = page.say(
        "Write one step a line. Start a line with = to continue the one above.",
        "한 행에 한 단계씩 적는다. 윗행에 이어 쓰려면 = 기호로 시작한다.",
    )
    guide = el("a", page.say("How to type", "입력 방법"), href=page.link("derivations.md"))
    untouched = dict.fromkeys(("autocomplete", "autocapitalize", "autocorrect"), "off")
    button = el("button", page.say("Check", "검사"), type="button", data_action="check")
    return [
        el("label", label, for_=f"{exercise}-lines"),
        el(
            "textarea",
            id=f"{exercise}-lines",
            rows="4",
            placeholder=f"{start}\n= …",
            spellcheck="false",
            **untouched,
        ),
        el("div", button, el("span", class_="derivation-size"), guide, class_="derivation-bar"),
    ]
