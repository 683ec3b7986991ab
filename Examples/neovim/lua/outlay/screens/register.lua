--- One account's transactions, with their status and the running balance.
local Screen = require("outlay.ui.screen")
local canvas = require("outlay.ui.canvas")
local ledger = require("outlay.ui.ledger")
local paging = require("outlay.ui.paging")
local reconcile = require("outlay.actions.reconcile")
local records = require("outlay.records")
local search = require("outlay.keys.search")
local transaction_keys = require("outlay.keys.transactions")

local M = {}

---@param view outlay.View
---@param accounts outlay.View
---@return outlay.Line[]
local function heading(view, accounts)
  local account = records.find(accounts.rows, view.params.filter.accountId)
  if not account then
    return { canvas.line("This account no longer exists.", "OutlayError") }
  end
  local searched = search.title(view)
  return {
    canvas.title(account.name .. (searched and "  " .. searched or ""), ledger.count(view)),
    canvas.line(("Balance %s %s  Cleared %s"):format(account.balance, account.currency, account.clearedBalance)),
  }
end

---@type outlay.ScreenSpec
local spec = {
  name = "register",
  query = "transaction/list",
  side_query = "account/list",
  keys = transaction_keys.with({ search.start, search.clear, { "U", "unreconcile", reconcile.reopen } }),
  heading = heading,
  body = function(view, width) return ledger.register(view.rows, width) end,
  when_empty = function(view)
    return search.title(view) and "Nothing matches." or "No transactions. Press a to add one, or I to import a file."
  end,
  context = function(params) return { account_id = params.filter.accountId } end,
  after_draw = paging.leave_empty_page,
}

---@param context outlay.Context
function M.open(context)
  Screen.open(spec, paging.first({ filter = { accountId = context.account_id }, runningBalance = true }))
end

return M
