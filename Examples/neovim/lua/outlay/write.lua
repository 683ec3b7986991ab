--- Sends an edit and tells the user how it went. The redraw is the server's push.
local connection = require("outlay.connection")
local text = require("outlay.text")

local M = {}

function M.say(message, level)
  -- A message that follows a prompt, or fills the line, would wait for Enter.
  vim.cmd("redraw")
  vim.notify(vim.trim(text.fit(message, math.max(20, vim.v.echospace))), level)
end

function M.complain(err)
  vim.cmd("redraw")
  vim.notify(text.printable(err.message), vim.log.levels.WARN)
end

function M.send(method, params, on_saved)
  connection.request(method, params, function(err, result)
    if err then
      M.complain(err)
    else
      on_saved(result)
    end
  end)
end

return M
