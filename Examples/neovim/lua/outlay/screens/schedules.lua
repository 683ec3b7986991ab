--- The schedules, and the payments that recur without one.
local Screen = require("outlay.ui.screen")
local amounts = require("outlay.amounts")
local canvas = require("outlay.ui.canvas")
local columns = require("outlay.ui.columns")
local ledger = require("outlay.ui.ledger")
local message = require("outlay.ui.message")
local schedule = require("outlay.actions.schedule")
local text = require("outlay.ui.text")
local write = require("outlay.server.write")

local M = {}

---@param kind string The title of the first column
---@return outlay.Column[]
local function columns_for(kind)
  return {
    columns.words(kind, "title"),
    { title = "Every", cell = schedule.describe_period },
    { title = "Next", cell = function(row) return row.nextDate or "ended", "OutlayMuted" end },
    columns.words("Category", "categoryName"),
    ledger.scheduled_account,
    { title = "Amount", is_figure = true, cell = amounts.written },
    columns.currency,
  }
end

---@param row table
---@return boolean
local function is_suggestion(row)
  return row.lastDate ~= nil
end

---@param action function
---@return function
local function on_schedules_only(action)
  return function(screen, row, answer)
    if is_suggestion(row) then
      message.stop("This is only a suggestion. Press <CR> to accept it first.")
    end
    return action(screen, row, answer)
  end
end

---@param row table
local function accept(_, row)
  if not is_suggestion(row) then
    message.stop("This is a schedule already.")
  end
  schedule.from_suggestion(row)
end

---@param row table
local function remove(_, row)
  write.save(is_suggestion(row) and "suggestion/dismiss" or "schedule/delete", { id = row.id })
end

---@param view outlay.View
---@param suggestions outlay.View
---@return outlay.Line[]
local function heading(view, suggestions)
  local found = ("%s, %s"):format(text.counted(#view.rows, "schedule"), text.counted(#suggestions.rows, "suggestion"))
  return { canvas.title("Schedules", found) }
end

---@type outlay.ScreenSpec
local spec = {
  name = "schedules",
  query = "schedule/list",
  side_query = "schedule/suggestions",
  keys = {
    { "a", "add", schedule.add, hint = true },
    { "<CR>", "accept", accept, takes = "row", repeats = true, hint = true },
    { "e", "edit", on_schedules_only(schedule.edit), takes = "row", repeats = true, hint = true },
    { "c", "category", on_schedules_only(schedule.categorise), takes = "row", repeats = true, hint = true },
    { "dd", "delete or dismiss", remove, takes = "row", repeats = true, hint = true },
  },
  heading = heading,
  body = function(view, width, suggestions)
    return columns.stack(columns.lay_out(view.rows, columns_for("Schedule"), width),
      columns.lay_out(suggestions.rows, columns_for("Suggestion"), width))
  end,
  when_empty = function() return "No schedules yet. Press a here, or S on a transaction that comes round." end,
}

function M.open()
  Screen.open(spec, {})
end

return M
