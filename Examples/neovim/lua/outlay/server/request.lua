--- Requests that wait for their answer.
local connection = require("outlay.server.connection")
local errors = require("outlay.server.errors")
local message = require("outlay.ui.message")
local task = require("outlay.task")

local M = {}

local silent_wait_ms = 500

--- Blocks until `is_done` or CTRL-C, and says so if that takes long.
---@param is_done fun(): boolean
---@return boolean is_done
function M.wait(is_done)
  local is_waiting, has_told = true, false
  vim.defer_fn(function()
    if is_waiting then
      has_told = true
      message.status("Waiting for the server. CTRL-C stops.")
    end
  end, silent_wait_ms)
  local outcome = task.block_until(is_done)
  is_waiting = false
  if has_told then
    message.clear()
  end
  return outcome
end

---@param method string
---@param params table
---@return outlay.Error? err
---@return table? result
function M.try(method, params)
  local answer
  connection.request(method, params, function(err, result)
    answer = { err = err, result = result }
  end)
  if not M.wait(function() return answer ~= nil end) then
    return { message = "Stopped waiting. The server may still finish." }
  end
  return answer.err, answer.result
end

--- Ends the running task, and says why.
---@param err outlay.Error
function M.fail(err)
  message.stop(errors.describe(err))
end

--- Ends the running task if an answer is an error.
---@param err? outlay.Error
---@param result? table
---@return table result
function M.insist(err, result)
  if err then
    M.fail(err)
  end
  return result
end

--- Ends the running task if the server refuses.
---@param method string
---@param params table
---@return table result
function M.call(method, params)
  return M.insist(M.try(method, params))
end

return M
