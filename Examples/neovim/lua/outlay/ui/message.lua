--- The message line.
local task = require("outlay.task")
local text = require("outlay.ui.text")

local M = {}

---@param sentence string
function M.say(sentence)
  -- A message that follows a prompt, or fills the line, would wait for Enter.
  vim.cmd("redraw")
  vim.notify(text.shorten(sentence, math.max(20, vim.v.echospace)))
end

--- Takes an answered prompt off the screen.
function M.clear()
  vim.api.nvim_echo({ { "" } }, false, {})
  vim.cmd("redraw")
end

--- Unlike news, a warning is never cut short.
---@param sentence string
function M.warn(sentence)
  vim.cmd("redraw")
  vim.notify(text.printable(sentence), vim.log.levels.WARN)
end

--- Ends the running task with a warning.
---@param sentence string
function M.stop(sentence)
  M.warn(sentence)
  task.abandon()
end

--- Ends the running task at the person's wish.
function M.cancel()
  M.say("Cancelled.")
  task.abandon()
end

return M
