-- Drives $OUTLAY_BINARY through Neovim's own LSP client and prints what a list on screen would hold.

local timeout_ms = 20000
local rows = {}
local pushed = false
local exit_status

local function wait_for(what, condition)
  assert(vim.wait(timeout_ms, condition, 5), "timed out waiting for " .. what)
end

local function apply_splices(_, params)
  for _, splice in ipairs(params.views[1].splices) do
    for _ = 1, splice.remove do
      table.remove(rows, splice.index + 1)
    end
    for offset, row in ipairs(splice.rows) do
      table.insert(rows, splice.index + offset, row)
    end
  end
  pushed = true
end

local function print_rows(label)
  io.stdout:write(label, "\n")
  for _, row in ipairs(rows) do
    io.stdout:write(("  %s %s %s %s\n"):format(row.date, row.title, row.amount, row.currency))
  end
end

-- Neovim 0.11 renamed start_client and turned the client's functions into methods.
local is_modern = vim.fn.has("nvim-0.11") == 1

local function invoke(client, name, ...)
  if is_modern then
    return client[name](client, ...)
  end
  return client[name](...)
end

local function request(client, method, params)
  local reply = assert(invoke(client, "request_sync", method, params, timeout_ms, 0))
  assert(not reply.err, vim.inspect(reply.err))
  return reply.result
end

local function main()
  local start = is_modern and vim.lsp.start or vim.lsp.start_client
  local client = vim.lsp.get_client_by_id(start({
    name = "outlay",
    cmd = { vim.env.OUTLAY_BINARY },
    handlers = { ["view/didChange"] = apply_splices, ["store/didChange"] = function() end },
    on_exit = function(status)
      exit_status = status
    end,
  }))
  wait_for("initialize", function()
    return client.initialized
  end)

  rows = request(client, "view/open", { viewId = "list", query = "transaction/list", params = {} }).rows
  print_rows("opened")

  request(client, "transaction/create", { title = "Café crème", amount = 19.99, date = "2026-03-02" })
  wait_for("view/didChange", function()
    return pushed
  end)
  print_rows("pushed")

  invoke(client, "stop")
  wait_for("the server to exit", function()
    return exit_status ~= nil
  end)
  io.stdout:write("exit ", exit_status, "\n")
end

-- A headless Neovim stays open after an uncaught error.
local ok, failure = xpcall(main, debug.traceback)
if not ok then
  io.stderr:write(failure, "\n")
end
vim.cmd(ok and "qall!" or "cquit")
