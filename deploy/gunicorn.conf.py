"""One replica. Give each its own port: gunicorn --config THIS_FILE --bind 127.0.0.1:8001."""

wsgi_app = "webapp:create_app()"
raw_env = ["SCRIPT_NAME=/maze"]

# Threads let small mazes be answered while a large one is solved.
worker_class = "gthread"
workers = 1
threads = 8

# Replicas that share a machine would otherwise share one control socket.
control_socket_disable = True
