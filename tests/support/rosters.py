"""Small army files, made up for the tests."""

import json
import zipfile
from xml.etree import ElementTree

HERESY = "28d4-bd2e-4858-ece6"


def profile(kind, name, **values):
    listed = [{"name": key.replace("_", " "), "$text": text} for key, text in values.items()]
    return {"name": name, "typeName": kind, "characteristics": listed}


def chosen(kind, name, *inside, number=1, rules=()):
    return {
        "type": kind,
        "name": name,
        "number": number,
        "rules": [{"name": rule} for rule in rules],
        "profiles": [each for each in inside if "typeName" in each],
        "selections": [each for each in inside if "typeName" not in each],
    }


def roster(*selections, system=HERESY):
    force = {"name": "Host", "forces": [{"name": "Wing", "selections": list(selections)}]}
    return {
        "name": "Ash: Host",
        "gameSystemId": system,
        "gameSystemName": "Moles",
        "forces": [force],
    }


def _element(tag, part):
    plain = {k: str(v) for k, v in part.items() if not isinstance(v, list) and k != "$text"}
    element = ElementTree.Element(tag, plain)
    element.text = part.get("$text")
    for key, children in part.items():
        if isinstance(children, list):
            ElementTree.SubElement(element, key).extend(_element(key[:-1], c) for c in children)
    return element


def saved(path, army):
    namespace = {"xmlns": "http://www.battlescribe.net/schema/rosterSchema"}
    xml = ElementTree.tostring(_element("roster", army | namespace), "utf-8", xml_declaration=True)
    if path.suffix == ".rosz":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("another name.ros", xml)
    else:
        path.write_bytes(xml if path.suffix == ".ros" else json.dumps({"roster": army}).encode())
    return path
