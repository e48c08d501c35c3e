"""Answer the editor, and keep its diagnostics in step with the texts and the configuration."""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from msglint import __version__
from msglint.editor.buffer import Buffer
from msglint.editor.protocol import ALLOW_COMMAND, View
from msglint.errors import UserError, describe
from msglint.reports.terminal import inert

# Many editors cannot watch files for a server.
POLL_SECONDS = 1.0
# A text that takes longer than this is not checked at every key, lest the keys pile up.
SLOW_SECONDS = 0.1
MOST_FINDINGS_TO_FIX = 20

# pygls would apply a partial change by Python's idea of a line, which ends at a form feed too.
server = LanguageServer("msglint", __version__, text_document_sync_kind=types.TextDocumentSyncKind.Full)
_buffers: dict[str, Buffer] = {}
_errors: dict[str, str] = {}  # What keeps each text from being checked.
_slow: dict[str, float] = {}  # How long their last checks took.
_waiting: dict[str, asyncio.TimerHandle] = {}


@server.feature(types.INITIALIZED)
def start_polling(params: types.InitializedParams) -> None:
    asyncio.get_running_loop().call_later(POLL_SECONDS, start_polling, params)
    reconfigure()


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def did_save(_: types.DidSaveTextDocumentParams) -> None:
    reconfigure()


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def did_change_files(_: types.DidChangeWatchedFilesParams) -> None:
    reconfigure()


def reconfigure() -> None:
    for uri, buffer in _buffers.items():
        with _reporting(uri):
            if buffer.configure():
                _check(uri)


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def did_open(params: types.DidOpenTextDocumentParams) -> None:
    uri, workspace = params.text_document.uri, server.workspace
    roots = [workspace.root_uri, *workspace.folders]
    folders = [folder for root in roots if root and (folder := to_fs_path(root))]
    path = to_fs_path(uri)
    if not path and uri.startswith("untitled:"):
        path = os.path.join(folders[0] if folders else ".", "untitled")
    if path:
        _buffers[uri] = Buffer(path, folders)
        _refresh(uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    if uri in _slow:
        _stop_waiting(uri)
        _waiting[uri] = asyncio.get_running_loop().call_later(min(_slow[uri], POLL_SECONDS), _refresh, uri)
    elif uri in _buffers:
        _refresh(uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    _stop_waiting(uri)
    for table in _buffers, _errors, _slow:
        table.pop(uri, None)
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
)
def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    uri, kinds = params.text_document.uri, params.context.only
    if uri not in _buffers or (kinds and types.CodeActionKind.QuickFix not in kinds):
        return []
    if uri in _waiting:
        _refresh(uri)
    view = _view(uri)
    actions: list[types.CodeAction] = []
    for finding in view.findings_at(params.range)[:MOST_FINDINGS_TO_FIX]:
        offered = [(one.edit, one.command) for one in actions]
        actions += [one for one in view.quick_fixes(finding) if (one.edit, one.command) not in offered]
    return actions


@server.command(ALLOW_COMMAND)
def allow(uri: str, word: str) -> None:
    try:
        if uri in _buffers:
            _buffers[uri].allow(word)
    except (OSError, UserError) as error:
        _show(describe(error))
    reconfigure()


def _stop_waiting(uri: str) -> None:
    if timer := _waiting.pop(uri, None):
        timer.cancel()


def _refresh(uri: str) -> None:
    with _reporting(uri):
        _buffers[uri].configure()
        _check(uri)


def _check(uri: str) -> None:
    _stop_waiting(uri)
    started, buffer = time.process_time(), _buffers[uri]
    is_first = not buffer.text  # That check also loads the rules.
    buffer.text = server.workspace.get_text_document(uri).source.replace("\r\n", "\n").replace("\r", "\n")
    buffer.check()
    _errors.pop(uri, None)
    _publish(uri)
    _slow.pop(uri, None)
    if (seconds := time.process_time() - started) > SLOW_SECONDS and not is_first:
        _slow[uri] = seconds


def _view(uri: str) -> View:
    line_end = "\r\n" if "\r\n" in server.workspace.get_text_document(uri).source else "\n"
    return View(uri, _buffers[uri], server.workspace.position_encoding or "utf-16", line_end)


def _publish(uri: str) -> None:
    diagnostics = list(map(_view(uri).diagnostic, _buffers[uri].findings))
    version = server.workspace.get_text_document(uri).version
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))


@contextmanager
def _reporting(uri: str) -> Iterator[None]:
    """A fault is told once, however many texts and keys run into it."""
    try:
        yield
    except (OSError, UserError) as error:
        message = describe(error)
        if message not in _errors.values():
            _show(message)
        if message != _errors.get(uri):
            _errors[uri] = message
            _buffers[uri].findings = []
            _publish(uri)


def _show(message: str) -> None:
    server.window_show_message(types.ShowMessageParams(types.MessageType.Error, f"msglint: {inert(message)}"))
