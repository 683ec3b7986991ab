--- A store, as another program reads and writes it.

---@class Books
---@field binary string
---@field path string
---@field private job? integer
---@field private output string What the server has written since the last call
local Books = {}
Books.__index = Books

local timeout_ms = 20000

---@param binary string
---@return Books
function Books.new(binary)
  return setmetatable({ binary = binary, path = vim.fn.tempname() }, Books)
end

---@return string[]
function Books:command()
  return { self.binary, "--db", self.path }
end

---@param method string
---@param params? table
---@return table result
function Books:call(method, params)
  self.job = self.job or vim.fn.jobstart(self:command(), {
    on_stdout = function(_, lines) self.output = self.output .. table.concat(lines, "\n") end,
  })
  self.output = ""
  vim.fn.chansend(self.job, vim.json.encode({ jsonrpc = "2.0", id = 1, method = method, params = params }) .. "\n")
  assert(vim.wait(timeout_ms, function() return vim.endswith(self.output, "\n") end, 1), "no answer to " .. method)
  return assert(vim.json.decode(self.output).result, self.output)
end

function Books:close()
  if self.job then
    vim.fn.chanclose(self.job, "stdin")
  end
end

--- Adds an expense of 1.00 on 2026-03-01, but for what `members` say.
---@param title string
---@param members? table
---@return table transaction
function Books:add(title, members)
  local params = vim.tbl_extend("force", { title = title, amount = "1", date = "2026-03-01" }, members or {})
  return self:call("transaction/create", params).transaction
end

--- Adds expenses that a list shows in this order.
---@param ... string
function Books:add_each(...)
  for index, title in ipairs({ ... }) do
    self:add(title, { date = ("2026-03-%02d"):format(29 - index) })
  end
end

---@param ... string Paths
function Books:add_categories(...)
  for _, path in ipairs({ ... }) do
    self:call("category/create", { path = path })
  end
end

---@param name string
---@param members? table
---@return table account
function Books:add_account(name, members)
  return self:call("account/create", vim.tbl_extend("force", { name = name }, members or {})).account
end

---@param lines string[]
---@param suffix? string
---@return string path
function Books:file(lines, suffix)
  local path = self.path .. (suffix or ".csv")
  vim.fn.writefile(lines, path)
  return path
end

---@param rows string[] Each a date, a title and an amount
function Books:import(rows)
  self:call("import/run", { path = self:file(vim.list_extend({ "Date,Payee,Amount" }, rows)) })
end

---@param query string
---@param params? table
---@return table[]
function Books:rows(query, params)
  return self:call(query, params).rows
end

return Books
