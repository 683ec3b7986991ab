--- Asks for an account.
local ask = require("outlay.prompts.ask")
local message = require("outlay.ui.message")
local records = require("outlay.records")
local request = require("outlay.server.request")

local M = {}

--- With only one open account to choose, there is no question.
---@param label string
---@param options? { first: string?, except: string? } The ids of an account to offer first, and of one to leave out
---@return table account
function M.ask(label, options)
  options = options or {}
  local accounts = vim.tbl_filter(function(account)
    return not account.closed and account.id ~= options.except
  end, request.call("account/list", {}).rows)
  if #accounts == 0 then
    message.stop(("There is no %sopen account. Add one: ga, then a."):format(options.except and "other " or ""))
  elseif #accounts == 1 then
    return accounts[1]
  end
  local choices = vim.tbl_map(function(account)
    return { label = account.name, value = account.id, note = account.currency .. " " .. account.kind }
  end, accounts)
  return records.find(accounts, ask.one_of(label, choices, options.first))
end

return M
