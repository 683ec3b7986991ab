--- Days and months, spelt as the server spells them.
local M = {}

-- Noon, so that a change of the clocks cannot move the day.
local noon = 12

---@param days integer
---@return string
function M.from_today(days)
  local now = os.date("*t")
  return os.date("%Y-%m-%d", os.time({ year = now.year, month = now.month, day = now.day + days, hour = noon }))
end

---@param month string
---@param months integer
---@return string
function M.add_months(month, months)
  local year, number = month:match("^(%d+)-(%d+)$")
  local index = tonumber(year) * 12 + tonumber(number) - 1 + months
  return ("%04d-%02d"):format(math.floor(index / 12), index % 12 + 1)
end

---@return string
function M.this_month()
  return os.date("%Y-%m")
end

--- The days that have a name.
M.named = { { name = "today", days = 0 }, { name = "yesterday", days = -1 } }

--- Turns a day's name, or the start of one, into its date. Other text is for the server to judge.
---@param typed string
---@return string
function M.resolve(typed)
  for _, day in ipairs(M.named) do
    if vim.startswith(day.name, typed:lower()) then
      return M.from_today(day.days)
    end
  end
  return typed
end

return M
