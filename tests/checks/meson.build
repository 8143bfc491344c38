test('checks', python, args: files('test_checks.py'), env: test_env, suite: 'unit')
