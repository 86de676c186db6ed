"""The product's main job, from end to end. It is run on the checkout and on installed copies."""

from playwright.sync_api import expect

WALLED = "1111111/1000001/1011001/1010001/1010101/1010101/1100101/1111111"
BACKING_OUT = "1111111/1200001/1211001/1210001/1310101/1310101/1100101/1111111"
SOLVED = "1111111/1222201/1311201/1310221/1310121/1310121/1100161/1111111"


def draw_solve_and_share(visit, address):
    student = visit(address)
    student.cell(2, 2).click()
    student.drag((4, 4), (6, 4))
    student.sees(WALLED)

    student.solve()
    student.sees(SOLVED)
    expect(student.result).to_contain_text("A route of 9 moves")
    student.seek(7)
    student.sees(BACKING_OUT)
    expect(student.sentence).to_contain_text("(4,1) is a dead end")
    student.link_has("step=7")

    friend = visit(student.page.url)
    friend.sees(BACKING_OUT)
    expect(friend.slider).to_have_value("7")
    expect(friend.button("Play")).to_be_visible()
