"""Answer the editor, and keep its diagnostics in step with the texts and the configuration."""

from __future__ import annotations

import asyncio
import logging
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from msglint import __version__
from msglint.editor.addresses import is_editable, notebook_of, path_of
from msglint.editor.buffer import Buffer
from msglint.editor.protocol import ALLOW_COMMAND, View
from msglint.editor.texts import Text
from msglint.errors import UserError, describe
from msglint.report.terminal import inert
from msglint.text.languages.ids import language_of

# Many editors cannot watch files for a server.
POLL_SECONDS = 1.0
# A text that takes longer than this is not checked at every key, lest the keys pile up.
SLOW_SECONDS = 0.1
MOST_FINDINGS_TO_FIX = 20
EVERY_NOTEBOOK = types.NotebookDocumentFilterWithNotebook(notebook="*")

server = LanguageServer(
    "msglint",
    __version__,
    text_document_sync_kind=types.TextDocumentSyncKind.Full,
    notebook_document_sync=types.NotebookDocumentSyncOptions([EVERY_NOTEBOOK]),
)
_owners: dict[str, str] = {}  # For each text, the URI of its buffer: its own, or its notebook's.
# These go by the URI of a buffer.
_buffers: dict[str, Buffer] = {}
_errors: dict[str, str] = {}  # What keeps each from being checked.
_slow: dict[str, float] = {}  # How long their last checks took.
_waiting: dict[str, asyncio.TimerHandle] = {}
_is_shut_down = False


def serve() -> int:
    """The exit code, as the protocol sets it. pygls drops its own."""
    # It would complain of each partial change to a cell. Its copies of the texts are not used.
    logging.getLogger("pygls.workspace.text_document").disabled = True
    server.start_io()
    return 0 if _is_shut_down else 1


@server.feature(types.SHUTDOWN)
def shut_down(_: None) -> None:
    global _is_shut_down
    _is_shut_down = True


@server.feature(types.INITIALIZED)
def start_polling(params: types.InitializedParams) -> None:
    asyncio.get_running_loop().call_later(POLL_SECONDS, start_polling, params)
    reconfigure()


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def did_save(params: types.DidSaveTextDocumentParams) -> None:
    for uri, buffer in _buffers.items():
        if uri != params.text_document.uri:
            buffer.forget_other_files()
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
    item = params.text_document
    if notebook := notebook_of(item.uri):
        _open(notebook, "notebook", [item])
        _refresh_soon(notebook)
    elif is_editable(item.uri):
        _open(item.uri, None if path_of(item.uri) else language_of(item.language_id), [item])
        _refresh(item.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(params: types.DidChangeTextDocumentParams) -> None:
    if owner := _owners.get(params.text_document.uri):
        _change(params.text_document, params.content_changes)
        _refresh_soon(owner)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: types.DidCloseTextDocumentParams) -> None:
    owner = _owners.get(params.text_document.uri)
    _close(params.text_document.uri)
    if owner and not _buffers[owner].texts:
        _forget(owner)


@server.feature(types.NOTEBOOK_DOCUMENT_DID_OPEN)
def did_open_notebook(params: types.DidOpenNotebookDocumentParams) -> None:
    uri = params.notebook_document.uri
    if is_editable(uri):
        _open(uri, "notebook", params.cell_text_documents)
        _sort_cells(uri)
        _refresh(uri)


@server.feature(types.NOTEBOOK_DOCUMENT_DID_CHANGE)
def did_change_notebook(params: types.DidChangeNotebookDocumentParams) -> None:
    uri, cells = params.notebook_document.uri, params.change.cells
    if uri not in _buffers or not cells or not (cells.structure or cells.text_content):
        return
    if cells.structure:
        for cell in cells.structure.did_close or []:
            _close(cell.uri)
        _open(uri, "notebook", cells.structure.did_open or [])
        _sort_cells(uri)
    for content in cells.text_content or []:
        _change(content.document, content.changes)
    _refresh_soon(uri)


@server.feature(types.NOTEBOOK_DOCUMENT_DID_CLOSE)
def did_close_notebook(params: types.DidCloseNotebookDocumentParams) -> None:
    if params.notebook_document.uri in _buffers:
        _forget(params.notebook_document.uri)


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
)
def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    uri, kinds = params.text_document.uri, params.context.only
    if uri not in _owners or (kinds and types.CodeActionKind.QuickFix not in kinds):
        return []
    owner = _owners[uri]
    if owner in _waiting:
        _refresh(owner)
    view = View(_buffers[owner], _buffers[owner].texts[uri])
    actions: list[types.CodeAction] = []
    for finding in view.findings_at(params.range)[:MOST_FINDINGS_TO_FIX]:
        offered = [(one.edit, one.command) for one in actions]
        actions += [one for one in view.quick_fixes(finding) if (one.edit, one.command) not in offered]
    return actions


@server.command(ALLOW_COMMAND)
def allow(uri: str, word: str) -> None:
    try:
        if uri in _owners:
            _buffers[_owners[uri]].allow(word)
    except (OSError, UserError) as error:
        _show(describe(error))
    reconfigure()


def _open(uri: str, language: str | None, items: Iterable[types.TextDocumentItem]) -> None:
    workspace = server.workspace
    if uri not in _buffers:
        roots = [workspace.root_uri, *workspace.folders]
        folders = [folder for root in roots if root and (folder := to_fs_path(root))]
        path = path_of(uri) or os.path.join(folders[0] if folders else ".", "untitled")
        _buffers[uri] = Buffer(path, folders, language)
    for item in items:
        _buffers[uri].texts[item.uri] = Text(item, workspace.position_encoding or "utf-16")
        _owners[item.uri] = uri


def _sort_cells(uri: str) -> None:
    if notebook := server.workspace.get_notebook_document(notebook_uri=uri):
        texts = _buffers[uri].texts
        in_order = {cell.document: texts[cell.document] for cell in notebook.cells if cell.document in texts}
        _buffers[uri].texts = in_order | texts


def _change(
    document: types.VersionedTextDocumentIdentifier, changes: Iterable[types.TextDocumentContentChangeEvent]
) -> None:
    text = _buffers[_owners[document.uri]].texts[document.uri]
    text.version = document.version
    for change in changes:
        text.change(change)


def _close(text_uri: str) -> None:
    if owner := _owners.pop(text_uri, None):
        del _buffers[owner].texts[text_uri]
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(text_uri, []))


def _forget(uri: str) -> None:
    for text_uri in list(_buffers[uri].texts):
        _close(text_uri)
    _stop_waiting(uri)
    for table in _buffers, _errors, _slow:
        table.pop(uri, None)


def _refresh_soon(uri: str) -> None:
    if uri in _slow:
        _stop_waiting(uri)
        _waiting[uri] = asyncio.get_running_loop().call_later(min(_slow[uri], POLL_SECONDS), _refresh, uri)
    else:
        _refresh(uri)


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
    is_first = not buffer.has_been_checked  # That check also loads the rules.
    buffer.check()
    _errors.pop(uri, None)
    _publish(uri)
    _slow.pop(uri, None)
    if (seconds := time.process_time() - started) > SLOW_SECONDS and not is_first:
        _slow[uri] = seconds


def _publish(uri: str) -> None:
    for text in _buffers[uri].texts.values():
        diagnostics = list(map(View(_buffers[uri], text).diagnostic, text.findings))
        params = types.PublishDiagnosticsParams(text.uri, diagnostics, text.version)
        server.text_document_publish_diagnostics(params)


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
            for text in _buffers[uri].texts.values():
                text.findings = []
            _publish(uri)


def _show(message: str) -> None:
    server.window_show_message(types.ShowMessageParams(types.MessageType.Error, f"msglint: {inert(message)}"))
