"""Cut an API down to the chosen operations and the models that they reach."""

import tomllib
from dataclasses import replace
from pathlib import Path

from specs import Json, SpecError
from specs.normalised import REF, Api, referred


def read_choices(inputs: Path) -> dict[str, str]:
    """Return our name for each chosen operation, with its route. Several features may choose the same one."""
    choices: dict[str, str] = {}
    for file in sorted(inputs.glob("operations/*.toml")):
        for name, route in tomllib.loads(file.read_text()).items():
            if choices.setdefault(name, route) != route:
                raise SpecError(f"{file.name} gives the name {name} to {route}, but it is that of {choices[name]}")
    return choices


def prune(api: Api, choices: dict[str, str], *, keep_enums: bool = False) -> Api:
    """Return the chosen operations under our names, with a named model for every object."""
    if missing := [f"{name} ({route})" for name, route in choices.items() if not api.find(route)]:
        raise SpecError(f"chosen operations are not in the spec: {', '.join(missing)}")
    models: dict[str, Json] = {}
    # Enums grow, so the generated code takes them as plain values.
    kept = ("type", "format", "enum") if keep_enums else ("type", "format")

    def named(schema: Json, name: str, *, sent: bool) -> Json:
        target = api.schemas.get(referred(schema)) if "$ref" in schema else schema
        if target is None:
            raise SpecError(f"{name} refers to the unknown schema {referred(schema)}")
        # GitLab names request bodies by a hash, which changes with their content.
        if "$ref" in schema and not referred(schema).startswith("RequestBody"):
            name = referred(schema)
        if "$ref" in target:
            return named(target, name, sent=sent)
        if target.get("type") == "array":
            return {"type": "array", "items": named(target["items"], f"{name}Item", sent=sent)}
        if not target.get("properties"):
            return {key: target[key] for key in kept if key in target}
        if name not in models:
            models[name] = {"type": "object", "required": target["required"]}
            models[name]["properties"] = {
                field: named(part, name + _pascal(field), sent=sent) for field, part in target["properties"].items()
            }
        if not sent:
            # Any field of a reply can be null or missing.
            models[name]["required"] = []
        return {"$ref": REF + name}

    operations = {}
    for name, route in sorted(choices.items()):
        operation = api.find(route)
        assert operation
        model = _pascal(name)
        query = {
            parameter: named(schema, model + _pascal(parameter), sent=True)
            for parameter, schema in operation.query["properties"].items()
        }
        operations[name] = replace(
            operation,
            query={**operation.query, "properties": query},
            body=operation.body and named(operation.body, f"{model}Body", sent=True),
            returns=operation.returns and named(operation.returns, f"{model}Reply", sent=False),
        )
    return Api(operations, dict(sorted(models.items())))


def _pascal(name: str) -> str:
    return "".join(character for character in name.title() if character.isalnum())
