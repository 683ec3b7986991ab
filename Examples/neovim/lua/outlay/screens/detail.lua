--- One category's total and transactions.
local Screen = require("outlay.screen")
local colors = require("outlay.colors")
local ledger = require("outlay.ledger")
local paging = require("outlay.paging")
local transaction_keys = require("outlay.transaction_keys")

local M = {}

local spec = {
  name = "category",
  query = "category/detail",
  after_draw = paging.leave_empty_page,
  keys = transaction_keys,
}

function spec.heading(view)
  local category = view.summary.category
  return ledger.heading(view, category and category.path or "Uncategorised",
    category and colors.category(category.colorHex))
end

function spec.body(view, width)
  return ledger.body(view, width, "Nothing in this category. Press a to add an expense.")
end

--- With no id, shows the transactions that have no category.
function M.open(category_id)
  vim.cmd("belowright split")
  Screen.open(spec, paging.first({ categoryId = category_id or vim.NIL }))
end

return M
