--- The transactions behind a row of another screen.
local Screen = require("outlay.ui.screen")
local ledger = require("outlay.ui.ledger")
local paging = require("outlay.ui.paging")
local transaction_keys = require("outlay.keys.transactions")

local M = {}

---@param title string
---@param filter table
function M.open(title, filter)
  Screen.open_below({
    name = "excerpt",
    query = "transaction/list",
    keys = transaction_keys.with({}),
    heading = function(view) return ledger.heading(view, title) end,
    body = function(view, width) return ledger.list(view.rows, width) end,
    when_empty = function() return "No transactions. Press q to go back." end,
    context = function() return { category_id = filter.categoryId } end,
    after_draw = paging.leave_empty_page,
  }, paging.first({ filter = filter }))
end

return M
