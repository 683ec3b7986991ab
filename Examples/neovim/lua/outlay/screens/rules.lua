--- The rules that imports follow, in the order that they are tried.
local Screen = require("outlay.ui.screen")
local canvas = require("outlay.ui.canvas")
local text = require("outlay.ui.text")
local write = require("outlay.server.write")

local M = {}

---@param rule table
local function delete(_, rule)
  write.save("rule/delete", { id = rule.id })
end

---@type outlay.ScreenSpec
local spec = {
  name = "rules",
  query = "rule/list",
  keys = {
    { "dd", "delete", delete, takes = "row", repeats = true, hint = true },
    { "A", "apply all", function() write.save("rule/apply", {}) end, hint = true },
  },
  heading = function(view) return { canvas.title("Rules", text.counted(#view.rows, "rule")) } end,
  body = function(view)
    return vim.tbl_map(function(rule) return { row = rule, { rule.description } } end, view.rows)
  end,
  when_empty = function() return "No rules yet. Press R on a transaction, or in the inbox." end,
}

function M.open()
  Screen.open(spec, {})
end

return M
