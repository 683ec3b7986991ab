--- The server process, which starts with the first request.
local config = require("outlay.config")

local M = {}

--- `on_push(params)` gets each `view/didChange`, and `on_exit(has_answered)` the end of the process.
M.listener = { on_push = function() end, on_exit = function() end }

---@alias outlay.Callback fun(err: outlay.Error?, result: table?)

---@class outlay.Server
---@field rpc table Neovim's JSON-RPC client
---@field pending table<table, outlay.Callback>
---@field has_answered boolean

---@type outlay.Server?
local current

-- Neovim's versions disagree on whether a JSON null arrives as nil or as vim.NIL, which is truthy.
---@param value any
---@return any
local function without_nulls(value)
  if value == vim.NIL then
    return nil
  end
  if type(value) == "table" then
    for key, member in pairs(value) do
      value[key] = without_nulls(member)
    end
  end
  return value
end

---@param cmd string[]
---@param dispatchers table
---@return table?
local function spawn(cmd, dispatchers)
  if vim.fn.has("nvim-0.10") == 1 then
    return vim.lsp.rpc.start(cmd, dispatchers)
  end
  return vim.lsp.rpc.start(cmd[1], vim.list_slice(cmd, 2), dispatchers)
end

-- The built-in client sends stderr to its log, so the reason for a failed start takes a second run to learn.
---@param cmd string[]
---@param callback fun(reason: string)
local function explain_failed_start(cmd, callback)
  local reason = ""
  local job = vim.fn.jobstart(cmd, {
    stderr_buffered = true,
    on_stderr = function(_, lines)
      reason = vim.trim(table.concat(lines, " "))
    end,
    on_exit = function()
      callback(reason ~= "" and reason or "The server stopped before it answered.")
    end,
  })
  vim.fn.chanclose(job, "stdin")
end

---@param server outlay.Server
---@param message string
local function finish(server, message)
  current = nil
  local pending = server.pending
  server.pending = {}
  for _, callback in pairs(pending) do
    callback({ message = message })
  end
  M.listener.on_exit(server.has_answered)
end

---@param cmd string[]
---@return outlay.Server?
local function start(cmd)
  local server = { pending = {}, has_answered = false }
  server.rpc = spawn(cmd, {
    notification = function(method, params)
      if method == "view/didChange" and server == current then
        M.listener.on_push(without_nulls(params))
      end
    end,
    on_exit = vim.schedule_wrap(function()
      if server.has_answered or vim.fn.executable(cmd[1]) == 0 then
        return finish(server, "The server stopped before it answered.")
      end
      explain_failed_start(cmd, function(reason)
        finish(server, reason)
      end)
    end),
  })
  return server.rpc and server
end

--- Calls `callback(err, result)` exactly once, even if the server dies. Nothing is ever sent twice.
---@param method string
---@param params table
---@param callback outlay.Callback
function M.request(method, params, callback)
  if not current and vim.fn.executable(config.cmd[1]) == 1 then
    current = start(config.cmd)
  end
  local server = current
  if not server then
    return callback({ message = ("Cannot run %s. Put it on PATH, or set cmd in setup()."):format(config.cmd[1]) })
  end
  local ticket = {}
  server.pending[ticket] = callback
  server.rpc.request(method, params, function(err, result)
    if server.pending[ticket] then
      server.pending[ticket] = nil
      server.has_answered = true
      callback(without_nulls(err), without_nulls(result))
    end
  end)
end

return M
