subdir('desktop')
subdir('levels')
