"""The back end for a browser: Python under Pyodide here, and its JavaScript half in `page/`.

`building/` makes the static folder from both. Private: any release may change it.
"""
