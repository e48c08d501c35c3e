"""The set-ups of docs/editors.md, in the real editors."""

import re
import shutil
import subprocess

import pytest

from tests.support import PROJECT

FINDING = "`cahce` is misspelt. Write `cache`."

IN_NEOVIM = """
local function open(name)
  vim.cmd("edit " .. name)
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) > 0 end), "no finding in " .. name)
  return vim.diagnostic.get(0)[1]
end
local finding = open("a.py")
vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
vim.ui.select = function(items, _, choose) choose(items[1]) end
vim.lsp.buf.code_action()
assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == 0 end), "no fix")
vim.cmd("write")

local first = vim.lsp.get_clients()[1].id
if vim.fn.exists(":lsp") == 2 then
  vim.cmd("lsp restart")
  assert(vim.wait(30000, function()
    local client = vim.lsp.get_clients({ bufnr = 0 })[1]
    return client and client.id ~= first
  end), "no restart")
end
io.stdout:write(open("no-type").message, " ", #vim.lsp.get_clients())
"""

# A second msglint stands in for the server of HTML, which Eglot knows before it reads the set-up.
BEFORE_EMACS = """;; -*- lexical-binding: t -*-
(require 'eglot)
(setcdr (assq 'html-mode eglot-server-programs) '("msglint-lsp" "--stdio"))
"""
IN_EMACS = """
(defun wait-for (is-done)
  (with-timeout (30 (error "Gave up in %s" (buffer-name)))
    (while (not (funcall is-done)) (accept-process-output nil 0.1))))
(defun visit (name)
  (find-file name)
  (when (derived-mode-p 'html-mode) (eglot-ensure))
  (run-hooks 'post-command-hook)
  (wait-for #'eglot-current-server)
  (princ (format "%s %s\\n" name (last (process-command (jsonrpc--process (eglot-current-server)))))))
(mapc #'visit '("a.rst" "a.txt"))
(wait-for (lambda () (flymake-start) (flymake-diagnostics)))
(let* ((finding (car (flymake-diagnostics)))
       (fixes (eglot-code-actions (flymake-diagnostic-beg finding) (flymake-diagnostic-end finding))))
  (eglot-execute (eglot-current-server) (car fixes))
  (save-buffer))
(visit "a.html")
(dolist (mode '(latex-mode yaml-ts-mode))
  (require (if (eq mode 'latex-mode) 'tex-mode mode))
  (when (equal (cdr (eglot--lookup-mode mode)) '("msglint-lsp")) (error "It takes over %s" mode)))
"""


def recipe(language):
    manual = (PROJECT / "docs/editors.md").read_text(encoding="utf-8")
    return re.search(rf"(?s)```{language}\n(.*?)```", manual)[1]


def require(program, least):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    version = re.search(r"(\d+)\.(\d+)", subprocess.check_output([program, "--version"], text=True))
    if tuple(map(int, version.groups())) < least:
        pytest.skip(f"{program} {version[0]} is too old")


def test_neovim_applies_a_fix_and_checks_new_files_after_a_restart(folder):
    require("nvim", (0, 10))
    folder.write("init.lua", recipe("lua") + IN_NEOVIM)
    folder.write("a.py", "# 😀 the cahce\n")
    folder.write("no-type", "the cahce\n")
    homes = {f"XDG_{kind}_HOME": str(folder.path / kind) for kind in ("CACHE", "STATE", "DATA")}
    done = folder.run(
        "nvim", "--headless", "--clean", "-n", "-c", "luafile init.lua", "-c", "qall!", env=homes
    )
    assert done.stdout == f"{FINDING} 1", done.stderr
    assert folder.read("a.py") == "# 😀 the cache\n"


def test_eglot_applies_a_fix_and_leaves_other_modes_their_servers(repo):
    require("emacs", (30, 0))
    repo.write("init.el", BEFORE_EMACS + recipe("elisp") + IN_EMACS)
    for name in "a.txt", "a.rst", "a.html":
        repo.write(name, "😀 the cahce\n")
    done = repo.run("emacs", "--batch", "--quick", "--load", "init.el", env={"HOME": str(repo.path.parent)})
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == ["a.rst (msglint-lsp)", "a.txt (msglint-lsp)", "a.html (--stdio)"]
    assert repo.read("a.txt") == "😀 the cache\n"
