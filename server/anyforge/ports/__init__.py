"""What the tools need from a forge: one small interface a resource, and models that name no forge.

The port in `ports/NAME.py` is implemented by the class `Adapter` in `forges/FAMILY/NAME.py`.
"""
