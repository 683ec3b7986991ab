--- Records money that moved between two accounts.
local account_prompt = require("outlay.prompts.account")
local form = require("outlay.prompts.form")
local message = require("outlay.ui.message")
local payment = require("outlay.prompts.payment")
local text = require("outlay.ui.text")
local write = require("outlay.server.write")

local M = {}

--- Makes a transaction a transfer, or a transfer two ordinary transactions again.
---@param row table
---@param other? table The other account, when `.` repeats a link
---@return table? other
function M.toggle(_, row, other)
  if row.transferId and not other then
    write.save("transfer/unlink", { id = row.id })
    return nil
  elseif #row.splits > 0 then
    message.stop("A split cannot be a transfer. Press c to give it one category first.")
  end
  local label = ("%s is a transfer %s"):format(text.quoted(row.title), row.direction == "out" and "to" or "from")
  other = other or account_prompt.ask_other(label, row.accountId)
  local fields = other.currency ~= row.currency and { payment.amount_in(other.currency) } or {}
  form.run(fields, function(answers)
    return write.try("transfer/complete", { id = row.id, accountId = other.id, amount = answers.amount })
  end)
  return other
end

---@param screen outlay.Screen
function M.add(screen)
  local from = account_prompt.ask("Transfer from", { first = screen:context().account_id })
  local to = account_prompt.ask_other("Transfer to", from.id)
  local fields = { { id = "amount", label = ("Amount to %s"):format(to.name), hint = from.currency }, payment.date }
  if to.currency ~= from.currency then
    table.insert(fields, 2, { id = "receivedAmount", label = "Amount received", hint = to.currency })
  end
  local accounts = { fromAccountId = from.id, toAccountId = to.id }
  form.run(fields, function(answers)
    return write.try("transfer/create", vim.tbl_extend("error", answers, accounts))
  end)
end

return M
