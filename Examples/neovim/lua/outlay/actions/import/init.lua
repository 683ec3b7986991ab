--- Imports a bank's file, and shows where it went.
local Panel = require("outlay.ui.panel")
local account_prompt = require("outlay.prompts.account")
local ask = require("outlay.prompts.ask")
local message = require("outlay.ui.message")
local questions = require("outlay.actions.import.questions")
local reconcile = require("outlay.actions.reconcile")
local report = require("outlay.actions.import.report")
local request = require("outlay.server.request")
local routes = require("outlay.routes")
local text = require("outlay.ui.text")
local write = require("outlay.server.write")

local M = {}

--- The server's guess is only offered, since two accounts at one bank share a layout.
---@param path string
---@param context outlay.Context
---@return string id
local function ask_account(path, context)
  local _, guess = request.try("import/run", { path = path, detectAccount = true, dryRun = true })
  local label = ("Import %s into"):format(text.quoted(vim.fn.fnamemodify(path, ":t")))
  return account_prompt.ask(label, { first = guess and guess.accountId or context.account_id }).id
end

---@param context outlay.Context
---@param file? string Asked for if missing
function M.run(context, file)
  -- The server's working folder is the one that Neovim had when it started it.
  local path = vim.fn.fnamemodify(file or ask.text("File to import", nil, "file"), ":p")
  if vim.fn.filereadable(path) == 0 then
    message.stop("There is no file to read at " .. vim.fn.fnamemodify(path, ":~:."))
  end
  local params = { path = path, accountId = ask_account(path, context), match = true, learn = true, options = {} }
  local err, result
  repeat
    err, result = write.try("import/run", params)
    if err then
      questions.resolve(err, params)
    end
  until result
  if result.accountId and result.statementBalance then
    reconcile.open_statements[result.accountId] = result.statementBalance
  end
  routes.open(result.accountId and "register" or "accounts", { account_id = result.accountId })
  Panel.flash(report.lines(result))
end

return M
