vim.api.nvim_create_user_command("Outlay", function(command)
  require("outlay").open(command.args)
end, { nargs = "?", desc = "Open the expense list, searching for the argument if there is one" })
