subdir('schemas')
