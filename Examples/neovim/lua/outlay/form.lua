--- Asks for a transaction's fields one by one, and again for those that the server turns down.
local connection = require("outlay.connection")
local text = require("outlay.text")
local write = require("outlay.write")

local M = {}

local fields = { "title", "amount", "date" }
local labels = { title = "Title", amount = "Amount", date = "Date" }
local hints = { amount = " (+ for money in)" }

local function ask(questions, answers, on_done)
  local question = questions[1]
  if not question then
    return on_done()
  end
  local prompt = labels[question.field] .. (question.reason and " " .. question.reason or hints[question.field] or "")
  vim.ui.input({ prompt = text.printable(prompt) .. ": ", default = answers[question.field] }, function(answer)
    if not answer or answer == "" then
      return write.say("Cancelled.")
    end
    answers[question.field] = answer
    ask(vim.list_slice(questions, 2), answers, on_done)
  end)
end

-- Leaving out what was not touched keeps, say, a line break in a title that the prompt showed as a space.
local function changes(answers, initial)
  local params = {}
  for _, field in ipairs(fields) do
    params[field] = answers[field] ~= initial[field] and answers[field] or nil
  end
  if params.amount then
    local plus, amount = vim.trim(params.amount):match("^(%+?)(.*)$")
    params.amount, params.direction = amount, plus == "+" and "in" or "out"
  end
  return params
end

local function run(method, fixed, initial, on_saved)
  local answers = vim.deepcopy(initial)
  local function submit()
    connection.request(method, vim.tbl_extend("force", fixed, changes(answers, initial)), function(err, result)
      if not err then
        return on_saved(result.transaction)
      end
      local problems = err.data and err.data.problems or {}
      local answerable = vim.tbl_filter(function(problem) return labels[problem.field] ~= nil end, problems)
      if #answerable == 0 or #answerable < #problems then
        return write.complain(err)
      end
      ask(answerable, answers, submit)
    end)
  end
  ask(vim.tbl_map(function(field) return { field = field } end, fields), answers, submit)
end

function M.add(category_id, on_saved)
  run("transaction/create", { categoryId = category_id }, { date = os.date("%Y-%m-%d") }, on_saved)
end

function M.edit(row, on_saved)
  local amount = (row.direction == "in" and "+" or "") .. row.amount
  local initial = { title = text.printable(row.title), amount = amount, date = row.date }
  run("transaction/update", { id = row.id, ifVersion = row.version }, initial, on_saved)
end

return M
