--- A store, as another program reads and writes it.

---@class Books
---@field binary string
---@field path string
local Books = {}
Books.__index = Books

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
  local request = vim.json.encode({ jsonrpc = "2.0", id = 1, method = method, params = params })
  local reply = vim.json.decode(vim.fn.system(self:command(), request))
  return assert(reply.result, vim.inspect(reply))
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
