vim.api.nvim_create_user_command("Outlay", function(command)
  require("outlay").open(command.args)
end, { nargs = "?", desc = "Open the expense list, searching for the argument if there is one" })

vim.api.nvim_create_user_command("OutlayOpen", function(command)
  require("outlay").open_screen(command.args)
end, {
  nargs = 1,
  desc = "Open one of Outlay's screens",
  complete = function(typed)
    return vim.tbl_filter(function(name) return vim.startswith(name, typed) end, require("outlay.routes").names())
  end,
})

vim.api.nvim_create_user_command("OutlayImport", function(command)
  require("outlay").import(command.args ~= "" and command.args or nil)
end, { nargs = "?", complete = "file", desc = "Import a bank's file" })
