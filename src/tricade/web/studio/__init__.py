"""The Studio's Python, which runs a student's bot or game in a sandboxed worker of the browser.

Start at `studio_app.py`. The page, with the editor and the stored projects, is `../page/studio/`.
"""
