--- Saves a change as one undo step, and tells the person what it did. The redraw is the server's push.
local message = require("outlay.ui.message")
local records = require("outlay.records")
local request = require("outlay.server.request")
local text = require("outlay.ui.text")

local M = {}

---@alias outlay.Operation { method: string, params: table }

-- Another program may have saved since, so the step need not be the latest.
local steps_to_search = 20

-- Well within what the server takes, however long the names in it are.
local longest_summary = 200

---@param step_id? string
local function announce(step_id)
  if not step_id then
    return message.say("Nothing changed.")
  end
  local _, history = request.try("history/list", { limit = steps_to_search })
  local step = history and records.find(history.rows, step_id)
  message.say(step and step.summary or "Saved.")
end

---@param method string
---@param params table
---@return outlay.Error? err
---@return table? result
function M.try(method, params)
  local err, result = request.try(method, params)
  if result then
    announce(result.stepId)
  end
  return err, result
end

--- Ends the running task if the server refuses.
---@param method string
---@param params table
function M.save(method, params)
  request.insist(M.try(method, params))
end

---@param operations outlay.Operation[]
---@param summary? string For the history, where the server's would say too little
---@return outlay.Error? err
---@return table? result
function M.try_all(operations, summary)
  return M.try("store/batch", { operations = operations, summary = summary and text.shorten(summary, longest_summary) })
end

--- Ends the running task if the server refuses.
---@param operations outlay.Operation[]
---@param summary? string
function M.save_all(operations, summary)
  request.insist(M.try_all(operations, summary))
end

return M
