"""Android's API, as chaquopy-stubs-android lists it."""

import ast
import functools
import re

from places import TOOLS

PRIMITIVES = {
    "V": ("None", None),
    "Z": ("bool", "jboolean"),
    "I": ("int", "jint"),
    "J": ("int", "jlong"),
    "F": ("float", "jfloat"),
}


def dotted(descriptor):
    return descriptor[1:-1].replace("/", ".").replace("$", ".")


@functools.cache
def package_body(package):
    top, *rest = package.split(".")
    source = TOOLS.joinpath("android-api", f"{top}-stubs", *rest, "__init__.pyi")
    return ast.parse(source.read_text()).body if source.exists() else []


def find_class(name):
    package, nested = re.fullmatch(r"([a-z0-9_.]+)\.([A-Z].*)", name).groups()
    body, node = package_body(package), None
    for part in nested.split("."):
        node = next((member for member in body if getattr(member, "name", None) == part), None)
        body = node.body if node else []
    return package, node


def members(name):
    package, node = find_class(name)
    if node:
        yield from node.body
        for base in map(ast.unparse, node.bases):
            if not base.startswith(("java", "typing")):
                yield from members(base if base[0].islower() else f"{package}.{base}")


def describes(annotation, descriptor):
    names = re.findall(r"[\w.]+", ast.unparse(annotation))
    if descriptor in PRIMITIVES:
        loose, exact = PRIMITIVES[descriptor]
        return f"java.{exact}" in names if any(name.startswith("java.j") for name in names) else loose in names
    return (descriptor == "Ljava/lang/String;" and "str" in names) or any(
        f".{dotted(descriptor)}".endswith(f".{name}") for name in names
    )


def has(owner, name, descriptor):
    candidates = list(members(dotted(owner)))
    if not descriptor.startswith("("):
        return any(
            isinstance(it, ast.AnnAssign) and it.target.id == name and describes(it.annotation, descriptor)
            for it in candidates
        )
    types = re.findall(r"L[^;]+;|[A-Z]", descriptor)
    for method in candidates:
        if isinstance(method, ast.FunctionDef) and method.name == name.replace("<init>", "__init__"):
            annotations = [it.annotation for it in method.args.posonlyargs + method.args.args if it.arg != "self"] + [
                method.returns
            ]
            if len(annotations) == len(types) and all(map(describes, annotations, types)):
                return True
    return False
