mod hands;
mod menus;
mod phone;
mod screens;
mod storage;
mod time;
