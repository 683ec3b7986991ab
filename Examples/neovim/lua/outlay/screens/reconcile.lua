--- An account's open transactions, against a statement's closing balance.
local Screen = require("outlay.ui.screen")
local account_prompt = require("outlay.prompts.account")
local amounts = require("outlay.amounts")
local canvas = require("outlay.ui.canvas")
local label = require("outlay.actions.label")
local ledger = require("outlay.ui.ledger")
local message = require("outlay.ui.message")
local paging = require("outlay.ui.paging")
local reconcile = require("outlay.actions.reconcile")
local records = require("outlay.records")
local transaction_keys = require("outlay.keys.transactions")

local M = {}

---@param summary table
---@return outlay.Chunk
local function difference_in(summary)
  local agrees = amounts.is_zero(summary.difference)
  local wording = ("Difference %s %s"):format(summary.difference, summary.currency)
  return agrees and { wording .. ": press F to finish", "OutlayIncome" } or { wording, "OutlayWarning" }
end

---@param view outlay.View
---@param accounts outlay.View
---@return outlay.Line[]
local function heading(view, accounts)
  local account = records.find(accounts.rows, view.params.accountId)
  local title = ("Reconcile %s to %s"):format(account and account.name or "", view.params.date)
  local figures = ("Statement %s  Cleared %s  "):format(view.params.balance, view.summary.clearedBalance)
  return {
    canvas.title(title, ledger.count(view)),
    { { figures }, difference_in(view.summary) },
  }
end

--- Also says the difference, as a long list scrolls the heading out of sight.
---@param screen outlay.Screen
---@param rows table[]
---@param status? string
---@return string status
local function toggle_cleared(screen, rows, status)
  status = label.toggle_cleared(screen, rows, status)
  message.say(difference_in(screen.view.summary)[1])
  return status
end

---@param screen outlay.Screen
local function change_statement(screen)
  screen:load(paging.first(reconcile.ask_statement(screen.view.wanted.accountId)))
end

---@type outlay.ScreenSpec
local spec = {
  name = "reconcile",
  query = "reconcile/status",
  side_query = "account/list",
  keys = transaction_keys.with({
    { "x", "cleared", toggle_cleared, takes = "rows", repeats = true, hint = true },
    { "F", "finish", reconcile.finish, hint = true },
    { "A", "adjust", reconcile.adjust },
    { "E", "change statement", change_statement },
    { "U", "unreconcile", reconcile.reopen },
  }),
  heading = heading,
  body = function(view, width) return ledger.register(view.rows, width) end,
  when_empty = function() return "No open transactions up to this day." end,
  context = function(params) return { account_id = params.accountId, date = params.date } end,
  after_draw = paging.leave_empty_page,
}

---@param context outlay.Context
function M.open(context)
  local account = account_prompt.ask("Account to reconcile", { first = context.account_id })
  Screen.open(spec, paging.first(reconcile.ask_statement(account.id)))
end

return M
