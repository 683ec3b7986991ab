--- Adds, edits and deletes transactions.
local account_prompt = require("outlay.prompts.account")
local amounts = require("outlay.amounts")
local category_prompt = require("outlay.prompts.category")
local form = require("outlay.prompts.form")
local payment = require("outlay.prompts.payment")
local pick = require("outlay.prompts.pick")
local records = require("outlay.records")
local sources = require("outlay.prompts.sources")
local text = require("outlay.ui.text")
local write = require("outlay.server.write")

local M = {}

---@return string title
---@return table? last_use If the title has been used before
local function ask_title()
  local uses = {}
  local source = sources.query("transaction/suggest", function(typed) return { prefix = typed } end, function(found)
    return vim.tbl_map(function(use)
      uses[use.title] = use
      local note = ("%s %s  %s"):format(amounts.written(use), use.currency, use.categoryName or "")
      return { label = use.title, value = use.title, note = note }
    end, found.rows)
  end)
  local title = pick.choice({ label = payment.title.label, source = source, takes_text = true }).value
  return title, uses[title]
end

--- For books in which every transaction must have one.
---@type outlay.Field
local required_category = {
  id = "categoryId",
  label = "Category",
  only_if_refused = true,
  ask = function(label) return category_prompt.ask(label) end,
}

---@param params table
---@param category? outlay.Category One that was asked for
---@return outlay.Error? err
---@return table? result Of the batch
local function create(params, category)
  if category then
    params.categoryId = nil
    params = category_prompt.into(category, params)
  end
  local operations = category_prompt.making({ category }, { { method = "transaction/create", params = params } })
  return write.try_all(operations, #operations > 1 and "Added " .. text.quoted(params.title) or nil)
end

--- A title that has been used before brings its last amount, account and category.
---@param screen outlay.Screen
function M.add(screen)
  local context = screen:context()
  local title, last_use = ask_title()
  last_use = last_use or {}
  local last_amount = last_use.amount and amounts.written(last_use)
  local function ask_account(label)
    return context.account_id or account_prompt.ask(label, { first = last_use.accountId }).id
  end
  local fields = {
    vim.tbl_extend("force", payment.amount, { ask = form.offering(last_amount, "as last time") }),
    vim.tbl_extend("force", payment.date, { ask = form.offering_date(context.date) }),
    { id = "accountId", label = "Account", ask = ask_account },
    vim.tbl_extend("force", payment.title, { only_if_refused = true }),
    required_category,
  }
  local fixed = { title = title, categoryId = context.category_id or last_use.categoryId }
  local saved = form.run(fields, function(answers)
    return create(payment.params(answers, fixed), answers.categoryId)
  end)
  screen:focus(saved.results[#saved.results].transaction.id)
end

---@param screen outlay.Screen
---@param row table
function M.edit(screen, row)
  form.run({ payment.title, payment.amount, payment.date }, function(answers)
    return write.try("transaction/update", payment.params(answers, { id = row.id, ifVersion = row.version }))
  end, payment.initial(row))
  screen:focus(row.id)
end

---@param rows table[]
function M.delete(_, rows)
  write.save("transaction/delete", { ids = records.ids(rows) })
end

return M
