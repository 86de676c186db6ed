from tests.browser.journey import draw_solve_and_share


def test_the_main_job_from_the_checkout(visit):
    draw_solve_and_share(visit, "/")
