--- What needs a category, by payee.
local Screen = require("outlay.ui.screen")
local canvas = require("outlay.ui.canvas")
local columns = require("outlay.ui.columns")
local config = require("outlay.config")
local excerpt = require("outlay.screens.excerpt")
local inbox = require("outlay.actions.inbox")
local text = require("outlay.ui.text")

local M = {}

---@param group table
---@return string
local function total_of(group)
  return table.concat(vim.tbl_map(function(total) return total.net .. " " .. total.currency end, group.totals), ", ")
end

---@param group table
---@return string?, string?
local function suggestion_of(group)
  local suggestion = group.suggestion
  if suggestion then
    return suggestion.categoryPath .. (suggestion.title and ", as " .. text.quoted(suggestion.title) or ""), "OutlayKey"
  end
end

---@type outlay.Column[]
local shown = {
  columns.words("Payee", "payee"),
  { title = "Count", is_figure = true, cell = function(group) return tostring(group.count) end },
  { title = "Total", is_figure = true, cell = total_of },
  { title = "Suggestion", shrinks = true, cell = suggestion_of },
}

---@param view outlay.View
---@param transfers outlay.View
---@return outlay.Line[]
local function heading(view, transfers)
  local size = text.counted(view.summary.count, "transaction") .. ", " .. text.counted(view.summary.groupCount, "payee")
  local lines = { canvas.title("Inbox", size) }
  if #transfers.rows > 0 then
    local advice = ("%s to link first: press gm"):format(text.counted(#transfers.rows, "likely transfer"))
    table.insert(lines, canvas.line(advice, "OutlayWarning"))
  end
  return lines
end

---@param group table
local function show_transactions(_, group)
  excerpt.open(group.payee, { ids = group.transactionIds })
end

---@type outlay.ScreenSpec
local spec = {
  name = "inbox",
  query = "inbox/list",
  side_query = "transfer/suggestions",
  keys = {
    { "<CR>", "accept", inbox.accept, takes = "row", repeats = true, hint = true },
    { "c", "category", inbox.categorise, takes = "rows", repeats = true, hint = true },
    { "R", "rule", inbox.make_rule, takes = "row", repeats = true, hint = true },
    { "e", "rename", inbox.rename, takes = "row", repeats = true, hint = true },
    { "o", "open", show_transactions, takes = "row", hint = true },
    { "A", "accept all", inbox.accept_all },
  },
  heading = heading,
  body = function(view, width) return columns.lay_out(view.rows, shown, width) end,
  when_empty = function() return "Everything has a category." end,
}

function M.open()
  Screen.open(spec, { limit = config.page_size })
end

return M
