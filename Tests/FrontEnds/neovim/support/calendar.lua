--- Days and months near today, worked out apart from the plugin.
local M = {}

---@param days integer
---@return string
function M.day(days)
  local now = os.date("*t")
  now.day, now.hour = now.day + days, 12
  return os.date("%Y-%m-%d", os.time(now))
end

---@param months integer
---@return string
function M.month(months)
  local now = os.date("*t")
  return os.date("%Y-%m", os.time({ year = now.year, month = now.month + months, day = 15 }))
end

return M
