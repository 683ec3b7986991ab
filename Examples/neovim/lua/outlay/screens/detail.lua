--- One category's total and transactions.
local Screen = require("outlay.ui.screen")
local colors = require("outlay.ui.colors")
local ledger = require("outlay.ui.ledger")
local paging = require("outlay.ui.paging")
local transaction_keys = require("outlay.keys.transactions")

local M = {}

---@param view outlay.View
---@return outlay.Line[]
local function heading(view)
  local category = view.summary.category
  return ledger.heading(view, category and category.path or "Uncategorised",
    category and colors.category(category.colorHex))
end

---@type outlay.ScreenSpec
local spec = {
  name = "category",
  query = "category/detail",
  keys = transaction_keys.with({}),
  heading = heading,
  body = function(view, width) return ledger.list(view.rows, width) end,
  when_empty = function() return "Nothing in this category. Press a to add an expense." end,
  context = function(params) return { category_id = params.categoryId } end,
  after_draw = paging.leave_empty_page,
}

--- With no id, shows the transactions that have no category.
---@param category_id? string
function M.open(category_id)
  Screen.open_below(spec, paging.first({ categoryId = category_id or vim.NIL }))
end

return M
