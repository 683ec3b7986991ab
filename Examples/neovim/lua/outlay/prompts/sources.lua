--- Where a menu's choices come from.
local connection = require("outlay.server.connection")
local text = require("outlay.ui.text")

local M = {}

--- Those of `choices` whose label holds the typed text. Those that start with it come first.
---@param choices outlay.Choice[]
---@return outlay.Source
function M.among(choices)
  return function(typed, deliver)
    local leading, others = {}, {}
    for _, choice in ipairs(choices) do
      local position = text.folded(choice.label):find(text.folded(typed), 1, true)
      if position then
        table.insert(position == 1 and leading or others, choice)
      end
    end
    deliver(nil, vim.list_extend(leading, others))
  end
end

--- What a query of the server finds.
---@param method string
---@param params_for fun(typed: string): table
---@param choices_in fun(result: table, typed: string): outlay.Choice[]
---@return outlay.Source
function M.query(method, params_for, choices_in)
  return function(typed, deliver)
    connection.request(method, params_for(typed), function(err, result)
      deliver(err, result and choices_in(result, typed))
    end)
  end
end

return M
