local config = require("outlay.config")
local list = require("outlay.screens.list")

local M = {}

--- Overrides members of `outlay.config`. A new `cmd` counts from the next time the server starts.
function M.setup(options)
  for name, value in pairs(options or {}) do
    assert(config[name] ~= nil, "outlay: there is no option " .. name)
    config[name] = value
  end
end

M.open = list.open

return M
