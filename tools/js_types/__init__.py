"""Generates the types against which `tsc` checks the pages' JavaScript.

`schemas` describes the JSON that Python sends to the pages, and `__main__` has openapi-typescript
turn each description into a `shapes.d.ts`. Browsers never load those files.
"""
