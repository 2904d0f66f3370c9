"""Exercises and short problems stay in their section. Their help waits for the chapter's end."""

from collections.abc import Iterator
from dataclasses import replace

from bookkit.render.answers import question
from bookkit.render.pdf.blocks import blocks
from bookkit.render.pdf.document import Section
from bookkit.render.pdf.markup import Code, Value, call, join
from bookkit.render.pdf.words import markdown, words
from bookkit.render.snippets import program_id
from bookkit.source import Node
from bookkit.source.exercises import Exercise, exercises

# What is put off, with its name and the title that it is gathered under.
HELP = {
    "hint": (("Hint", "힌트"), ("Hints", "힌트")),
    "solution": (("Solution", "풀이"), ("Solutions", "풀이")),
    "answer": (("Answer", "정답"), ("Answers to “Check your answer”", "확인 문제의 정답")),
}


def with_exercises(body: Node, section: Section) -> Iterator[Code]:
    """The blocks of a page, less the hints and solutions."""
    starting = {exercise.id: exercise for exercise in exercises(body)}
    rest = iter(body.children)
    prose: list[Node] = []
    for node in rest:
        if node.item and (exercise := starting.get(node.item.id)):
            yield blocks(prose, section)
            prose = []
            yield statement(exercise, section, _put_off(exercise, section))
            for _ in (*exercise.statement, *exercise.help):
                next(rest)
        else:
            prose.append(node)
    yield blocks(prose, section)


def statement(exercise: Exercise, section: Section, pointers: Value = ()) -> Code:
    title = words(exercise.heading.children, section)
    level = section.page.book.difficulty.get(exercise.id)
    body = blocks(exercise.statement, section)
    return call("exercise", title, level, pointers, body, section.anchor(exercise.id))


def short_problem(node: Node, section: Section) -> Code:
    """`::answer`. They are numbered Q1, Q2, … down their section."""
    target, answers = node.directive.target, section.put_off.setdefault("answer", [])
    number, anchor = f"Q{len(answers) + 1}", program_id("answer", target)
    written = section.page.results.answers[target]["written"]
    worked = join(
        [
            call("strong", written),
            call("h", Code("0.7em")),
            " ",
            words(node.field("worked"), section),
        ]
    )
    back = section.say("Question", "문제"), section.target(anchor)
    answers.append(call("short-problem", number, worked, back, section.anchor(node.attrs["id"])))
    forward = section.say(*HELP["answer"][0]), section.target(node.attrs["id"])
    asked = words(question(node, section.page), section)
    return call("short-problem", number, asked, forward, section.anchor(anchor))


def _put_off(exercise: Exercise, section: Section) -> Iterator[tuple[str, Code]]:
    """Set aside each hint, and the solution with all that follows. Yields a pointer to each."""
    parts: dict[str, list[Node]] = {"hint": [], "solution": []}
    for node in exercise.help:
        parts["hint" if node.attrs.get("kind") == "hint" else "solution"].append(node)
    title = markdown(exercise.item.title, section)
    back = section.say("Exercise", "문제"), section.target(exercise.id)
    for kind, nodes in parts.items():
        if nodes:
            anchor, body = f"{exercise.id}-{kind}", blocks(map(_unboxed, nodes), section)
            entry = call("help", title, back, body, section.anchor(anchor))
            section.put_off.setdefault(kind, []).append(entry)
            yield section.say(*HELP[kind][0]), section.target(anchor)


def _unboxed(node: Node) -> Node:
    return (
        replace(node, kind="division", children=node.body)
        if node.attrs.get("kind") in HELP
        else node
    )
