--- Gives transactions a category, a tag or a status, or makes a rule of one's category.
local category_prompt = require("outlay.prompts.category")
local message = require("outlay.ui.message")
local pick = require("outlay.prompts.pick")
local records = require("outlay.records")
local request = require("outlay.server.request")
local sources = require("outlay.prompts.sources")
local text = require("outlay.ui.text")
local write = require("outlay.server.write")

local M = {}

---@param rows table[]
---@return string
local function subject(rows)
  return #rows == 1 and text.quoted(rows[1].title) or text.counted(#rows, "transaction")
end

---@param rows table[]
---@param holds fun(row: table): boolean
---@return boolean
local function all(rows, holds)
  return #vim.tbl_filter(holds, rows) == #rows
end

---@param rows table[]
---@param set table
---@param summary string
local function update_all(rows, set, summary)
  local params = { filter = { ids = records.ids(rows) }, set = set }
  write.save_all({ { method = "transaction/updateWhere", params = params } }, summary)
end

--- A split that is chosen alone loses its parts. In a range that is seldom meant, so there it is passed over.
---@param rows table[]
---@param category? outlay.Category
---@return outlay.Category
function M.categorise(_, rows, category)
  local targets = vim.tbl_filter(function(row) return #rows == 1 or #row.splits == 0 end, rows)
  if #targets == 0 then
    message.stop("These are all split. Change them one at a time.")
  end
  category = category or category_prompt.ask("Category for " .. subject(targets), {
    transaction_id = targets[1].id,
    offers_none = not all(targets, function(row) return not row.categoryId and #row.splits == 0 end),
  })
  local operations = vim.tbl_map(function(row)
    return { method = "transaction/update", params = category_prompt.into(category, { id = row.id, splits = {} }) }
  end, targets)
  local passed_over = #targets < #rows and ", passing over " .. text.counted(#rows - #targets, "split") or ""
  local summary = ("Put %s in %s%s"):format(subject(targets), category.path, passed_over)
  write.save_all(category_prompt.making({ category }, operations), summary)
  return category
end

---@param rows table[]
---@return { name: string, removes: boolean }
local function ask_tag(rows)
  local function is_on_all(name)
    local wanted = vim.fn.tolower(name)
    return all(rows, function(row) return vim.tbl_contains(vim.tbl_map(vim.fn.tolower, row.tags), wanted) end)
  end
  local choices = vim.tbl_map(function(tag)
    return { label = tag.name, value = tag.name, note = is_on_all(tag.name) and "take it off" or nil }
  end, request.call("tag/list", {}).rows)
  local label = "Tag for " .. subject(rows)
  local name = pick.choice({ label = label, source = sources.among(choices), takes_text = true }).value
  return { name = name, removes = is_on_all(name) }
end

--- A tag that all the rows have comes off.
---@param rows table[]
---@param tag? { name: string, removes: boolean }
---@return table tag
function M.tag(_, rows, tag)
  tag = tag or ask_tag(rows)
  local summary = (tag.removes and "Took the tag %s off %s" or "Put the tag %s on %s")
  local set = { [tag.removes and "removeTags" or "addTags"] = { tag.name } }
  update_all(rows, set, summary:format(text.quoted(tag.name), subject(rows)))
  return tag
end

--- Rows that are all cleared become pending, and any others cleared.
---@param rows table[]
---@param status? string
---@return string status
function M.toggle_cleared(_, rows, status)
  status = status or all(rows, function(row) return row.status ~= "pending" end) and "pending" or "cleared"
  update_all(rows, { status = status }, ("Marked %s as %s"):format(subject(rows), status))
  return status
end

---@param row table
function M.make_rule(_, row)
  if row.transferId or #row.splits > 0 then
    message.stop("A rule cannot be made from a transfer or a split.")
  end
  local category = row.categoryId and { id = row.categoryId, path = row.categoryPath }
    or category_prompt.ask("Always put " .. subject({ row }) .. " in", { transaction_id = row.id })
  local params = category_prompt.into(category, { transactionId = row.id })
  local operations = category_prompt.making({ category }, { { method = "rule/fromTransaction", params = params } })
  local summary = ("Made a rule to put the payee of %s in %s"):format(subject({ row }), category.path)
  write.save_all(operations, summary)
end

return M
