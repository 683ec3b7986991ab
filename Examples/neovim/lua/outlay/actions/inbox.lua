--- Files the inbox's groups.
local ask = require("outlay.prompts.ask")
local category_prompt = require("outlay.prompts.category")
local text = require("outlay.ui.text")
local write = require("outlay.server.write")

local M = {}

---@param groups table[]
---@return string
local function subject(groups)
  return #groups == 1 and text.quoted(groups[1].payee) or text.counted(#groups, "payee")
end

---@param groups table[]
---@return outlay.Category
local function ask_category(groups)
  return category_prompt.ask("Category for " .. subject(groups), { transaction_id = groups[1].transactionIds[1] })
end

---@param group table
---@return outlay.Category
local function suggested_or_asked(group)
  local suggestion = group.suggestion
  return suggestion and { id = suggestion.categoryId, path = suggestion.categoryPath } or ask_category({ group })
end

---@param groups table[]
---@param category outlay.Category
---@param extras { title: string?, makeRule: boolean? }
local function file(groups, category, extras)
  local choices = vim.tbl_map(function(group)
    return category_prompt.into(category, vim.tbl_extend("error", extras, { id = group.id }))
  end, groups)
  local acceptance = { method = "inbox/accept", params = { groups = choices } }
  local operations = category_prompt.making({ category }, { acceptance })
  local rule = extras.makeRule and ", and made a rule" or ""
  write.save_all(operations, ("Put %s in %s%s"):format(subject(groups), category.path, rule))
end

--- Takes the suggestion, or asks where there is none.
---@param group table
---@param category? outlay.Category
---@return outlay.Category
function M.accept(_, group, category)
  category = category or suggested_or_asked(group)
  file({ group }, category, {})
  return category
end

function M.accept_all()
  write.save("inbox/accept", {})
end

---@param groups table[]
---@param category? outlay.Category
---@return outlay.Category
function M.categorise(_, groups, category)
  category = category or ask_category(groups)
  file(groups, category, {})
  return category
end

---@param group table
---@param category? outlay.Category
---@return outlay.Category
function M.make_rule(_, group, category)
  category = category or suggested_or_asked(group)
  file({ group }, category, { makeRule = true })
  return category
end

---@param group table
function M.rename(_, group)
  local title = ask.text_or("Title", group.suggestion and group.suggestion.title or group.payee)
  file({ group }, ask_category({ group }), { title = title })
end

return M
